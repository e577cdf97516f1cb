// Ripples: rings from a few drifting drops, crossing on lit water.
// tags: ripples, rain, pond, water, pool, rings, circles, interference
// tags: hypnotic, drops, pulse, sound
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.4..2.5
const int count = 5; // 1..12
const float seed = 7.0; // 0..100
const vec3 night = vec3(0.02, 0.07, 0.15); // colour
const vec3 shade = vec3(0.07, 0.26, 0.44); // colour
const vec3 body = vec3(0.10, 0.56, 0.78); // colour
const vec3 glow = vec3(0.58, 0.87, 0.86); // colour

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  float time = u_time * speed;

  vec2 slope = vec2(0.0);
  for (int i = 0; i < count; i++) {
    float turn = seed + float(i) * 2.4 + time * 0.02;
    vec2 away = uv - 0.5 * sqrt((float(i) + 0.4) / float(count)) * vec2(cos(turn), sin(turn));
    float r = length(away) + 1e-4;
    float wave = sin(sqrt(r + 0.02) * (62.0 + 14.0 * sin(turn * 3.0)) / scale - time * 1.6);
    slope += away / r * wave * exp(-r * 5.0) * smoothstep(0.0, 0.03, r);
  }

  // The water mirrors a sky that is bright on one side.
  float sky = 0.48 + 0.42 * uv.y - 0.2 * uv.x + 0.75 * dot(slope, vec2(-0.5, 0.86));
  vec3 colour = mix(night, shade, smoothstep(0.0, 0.42, sky));
  colour = mix(colour, body, smoothstep(0.36, 0.74, sky));
  colour = mix(colour, glow, smoothstep(0.68, 1.0, sky));
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
