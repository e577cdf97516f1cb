// Flames: tongues of fire that rise and tear, with sparks above them.
// tags: fire, flames, lava, embers, burning, candle, inferno, sparks, volcano, heat, campfire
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

// +noise

// +ramp

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  float time = u_time * 0.6 * speed;
  vec2 p = vec2(uv.x * 8.0, uv.y * 3.0) / scale + seed;
  p.x += 1.3 * (uv.y + 0.6) * (noise(p * vec2(0.5, 1.4) - vec2(0.0, time * 1.4)) - 0.5) * 2.0;
  float tongues = 0.62 * noise(p - vec2(0.0, time * 1.6)) + 0.26 * noise(p * 2.1 - vec2(0.0, time * 3.6)) + 0.12 * noise(p * 4.3 - vec2(0.0, time * 7.0));
  float heat = 0.02 - uv.y * 1.05 - 1.5 * uv.x * uv.x + 0.95 * (tongues - 0.3);
  // Steps in the heat give each tongue an edge.
  float level = 0.24 * smoothstep(-0.7, 0.1, heat) + 0.2 * smoothstep(0.08, 0.11, heat) + 0.75 * max(heat - 0.1, 0.0);

  vec2 drift = vec2(uv.x + 0.03 * sin(uv.y * 9.0 + seed), uv.y - time * 0.3) * vec2(22.0, 12.0);
  float spark = length((fract(drift) - 0.2 - 0.6 * hash(floor(drift))) * vec2(1.0, 0.9));
  level += smoothstep(0.1, 0.03, spark) * step(0.88, hash(floor(drift) + 5.0)) * smoothstep(0.65, 0.1, length(uv)) * 0.8;
  gl_FragColor = vec4(finish(uv, ramp(level)), 1.0);
}
