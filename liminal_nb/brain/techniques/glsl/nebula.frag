// Nebula: clouds of gas, lit from within, that billow among stars.
// tags: nebula, clouds, space, galaxy, cosmos, stars, fog, mist, storm, gas, universe, particles, dust
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.5..2
const float seed = 7.0; // 0..100
const vec3 night = vec3(0.11, 0.06, 0.20); // colour
const vec3 shade = vec3(0.33, 0.19, 0.49); // colour
const vec3 body = vec3(0.89, 0.34, 0.31); // colour
const vec3 glow = vec3(0.98, 0.70, 0.42); // colour
const vec3 paper = vec3(1.00, 0.95, 0.86); // colour
const vec3 accent = vec3(1.00, 0.85, 0.37); // colour

// +noise

// +ramp

// +finish

float cloud(vec2 p) {
  float sum = 0.0, weight = 0.52;
  for (int i = 0; i < 5; i++) {
    sum += weight * noise(p);
    p = mat2(1.7, 1.2, -1.2, 1.7) * p + u_time * 0.05 * speed;
    weight *= 0.52;
  }
  return sum;
}

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  vec2 p = uv * 3.4 / scale + seed;
  vec2 warp = vec2(noise(p + u_time * 0.04 * speed), noise(p + 31.0));
  float gas = cloud(p + 1.3 * warp);
  // It lies along a band, which gives the picture a direction.
  float off = dot(uv, vec2(sin(seed), cos(seed))) + 0.3 * (warp.x - 0.5);
  float band = exp(-9.0 * off * off - 1.5 * dot(uv, uv));
  vec3 colour = ramp(gas * (0.3 + 1.25 * band) - 0.04);
  colour = mix(colour, accent, 0.5 * band * smoothstep(0.55, 1.0, warp.y) * gas);

  for (float grid = 16.0; grid < 90.0; grid *= 2.2) {
    vec2 cell = floor(uv * grid);
    float star = length(fract(uv * grid) - 0.25 - 0.5 * vec2(hash(cell + 7.0), hash(cell + 3.0)));
    colour += paper * smoothstep(0.07 + grid * 0.0012, 0.02, star) * pow(hash(cell + seed), 14.0);
  }
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
