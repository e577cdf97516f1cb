// Dunes: crest behind crest under a low sun, with wind in the sand.
// tags: dunes, desert, sand, wind, landscape, hills, mountains, sunset, sunrise, dusk, dawn
// tags: horizon, sky, sun, moon, valley
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.5..2
const float seed = 7.0; // 0..100
const vec3 night = vec3(0.08, 0.06, 0.16); // colour
const vec3 shade = vec3(0.24, 0.20, 0.46); // colour
const vec3 body = vec3(0.85, 0.40, 0.31); // colour
const vec3 glow = vec3(0.96, 0.74, 0.48); // colour
const vec3 paper = vec3(0.99, 0.95, 0.89); // colour

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
  float pixel = 1.0 / u_resolution.y;
  float time = u_time * speed;

  float sun = length(uv - vec2(0.28 * sin(seed), 0.2));
  vec3 colour = mix(glow, body, smoothstep(0.02, 0.34, uv.y));
  colour = mix(colour, shade, smoothstep(0.2, 0.62, uv.y));
  colour = mix(colour, paper, 0.45 * exp(-sun * 7.0) + smoothstep(pixel, -pixel, sun - 0.06) * 0.7);

  for (int i = 0; i < 6; i++) {
    float near = float(i) / 5.0;
    float x = (uv.x + time * 0.012 * (0.2 + near)) * (8.0 - 4.5 * near) / scale + seed * float(i + 1);
    float crest = sin(x + 0.6 * sin(x)) + 0.4 * sin(x * 0.47 + near * 9.0);
    float below = 0.06 - 0.44 * near * sqrt(near) + crest * (0.02 + 0.04 * near) - uv.y;
    if (below < -pixel) continue;

    float lit = smoothstep(-0.9, 0.9, cos(x + below * 14.0)) * exp(-below * 5.0);
    float ripples = sin(below * (520.0 - 300.0 * near) + 5.0 * sin(x * 2.0) - time * 1.5);
    vec3 sand = mix(mix(shade, night, near), mix(body, glow, lit * lit * 0.7), lit * (0.92 + 0.08 * ripples));
    sand = mix(sand, mix(body, glow, 0.4), 0.55 * (1.0 - near) * (1.0 - near));
    colour = mix(colour, sand, smoothstep(-pixel, pixel, below));
  }
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
