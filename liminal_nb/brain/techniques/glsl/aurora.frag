// Aurora: curtains of light over a ridge, among stars.
// tags: aurora, northern lights, night sky, stars, curtains, borealis, polar, arctic, light, rays
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.5..2
const int count = 3; // 1..6
const float seed = 7.0; // 0..100
const vec3 night = vec3(0.11, 0.06, 0.20); // colour
const vec3 shade = vec3(0.33, 0.19, 0.49); // colour
const vec3 body = vec3(0.33, 0.44, 0.77); // colour
const vec3 glow = vec3(0.98, 0.70, 0.42); // colour
const vec3 accent = vec3(1.00, 0.85, 0.53); // colour

// +noise

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  float time = u_time * 0.12 * speed;
  vec3 colour = mix(shade, night, smoothstep(-0.7, 0.2, uv.y));
  vec2 cell = floor(uv * 60.0);
  float star = length(fract(uv * 60.0) - 0.2 - 0.6 * vec2(hash(cell + 7.0), hash(cell + 3.0)));
  colour += smoothstep(0.16, 0.02, star) * pow(hash(cell), 30.0);

  for (int i = 0; i < count; i++) {
    float n = float(i), x = uv.x * (2.4 + n) / scale + seed + n * 11.0;
    float hem = -0.16 + 0.4 * n / float(count) + 0.3 * (noise(vec2(x, time + n * 5.0)) - 0.5) + 0.14 * uv.x * sin(seed + n * 2.0);
    float above = uv.y - hem;
    float rays = noise(vec2(x * 15.0 + uv.x * uv.y * 22.0 + time * 4.0, n + time));
    float light = smoothstep(-0.025, 0.012, above) * exp(-max(above, 0.0) * (11.0 - 6.0 * rays));
    light *= smoothstep(0.05, 0.7, noise(vec2(x * 0.8 - time, 9.0 + n)) + 0.15);
    vec3 tint = mix(mix(glow, body, smoothstep(0.0, 0.06, above)), accent, smoothstep(0.1, 0.4, above));
    colour = 1.0 - (1.0 - colour) * (1.0 - tint * min(light * 1.2, 1.0));
  }

  float ridge = -0.42 + 0.13 * noise(vec2(uv.x * 4.0, seed)) + 0.03 * noise(vec2(uv.x * 17.0, seed));
  colour = mix(night * 0.6, colour, smoothstep(-1.0, 1.0, (uv.y - ridge) * u_resolution.y));
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
