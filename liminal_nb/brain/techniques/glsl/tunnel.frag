// Tunnel: op art bands that twist away toward a point.
// tags: op art, tunnel, vortex, hypnotic, illusion, spiral, stripes, moire, wormhole, optical, checkerboard, infinite
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.5..2
const int count = 20; // 6..40
const float seed = 7.0; // 0..100
const vec3 ground = vec3(0.04, 0.06, 0.15); // colour
const vec3 haze = vec3(0.09, 0.11, 0.27); // colour
const vec3 body = vec3(0.33, 0.44, 0.77); // colour
const vec3 strong = vec3(0.71, 0.78, 0.96); // colour
const vec3 ink = vec3(0.96, 0.95, 0.91); // colour

// +ground

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  vec2 p = uv - 0.1 * vec2(cos(seed), sin(seed)) * smoothstep(0.45, 0.0, length(uv));
  float r = length(p), depth = log(r) * 2.6 / scale - u_time * 0.25 * speed;
  float around = atan(p.y, p.x) * float(count) + (3.5 + 1.5 * sin(seed)) * sin(depth * 3.0) + depth * 6.0 * cos(seed * 3.0);
  float soft = 2.5 * float(count) / (r * min(u_resolution.x, u_resolution.y));
  float band = smoothstep(-soft, soft, sin(around));
  vec3 paint = mix(body, strong, 0.5 + 0.5 * cos(depth * 2.0));
  paint = mix(paint, ink, 0.6 * pow(0.5 + 0.5 * cos(depth * 2.0), 8.0));
  float disc = smoothstep(0.453, 0.45, length(uv)) * smoothstep(0.005, 0.13, r);
  gl_FragColor = vec4(finish(uv, mix(backdrop(uv), paint, band * disc)), 1.0);
}
