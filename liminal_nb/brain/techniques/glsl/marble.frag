// Marble: noise folded through itself, like ink stirred into water.
// tags: marble, smoke, ink, fluid, liquid, plasma, oil, paint, silk, agate
// tags: swirl, flow field, abstract, psychedelic, warp
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float scale = 1.0; // 0.4..2.5
const float seed = 7.0; // 0..100
const vec3 night = vec3(0.03, 0.05, 0.14); // colour
const vec3 shade = vec3(0.20, 0.18, 0.48); // colour
const vec3 body = vec3(0.85, 0.38, 0.35); // colour
const vec3 glow = vec3(0.98, 0.76, 0.48); // colour
const vec3 paper = vec3(0.99, 0.95, 0.89); // colour

// Each turn bends the plane with a wave that is finer and weaker than the last.
vec2 stir(vec2 p, float time) {
  float size = 1.0;
  for (int i = 0; i < 7; i++) {
    p += 0.5 * size * sin(p.yx / size + time * (1.0 + 0.2 * float(i)) + seed * float(i + 1));
    p = mat2(0.8, -0.6, 0.6, 0.8) * p;
    size *= 0.66;
  }
  return p;
}

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  vec2 p = stir(mat2(cos(seed), sin(seed), -sin(seed), cos(seed)) * uv * 8.5 / scale, u_time * 0.07 * speed);
  float depth = 0.5 + 0.5 * sin(p.x * 1.5);
  float veins = 0.5 + 0.5 * sin(p.x * 21.0);
  depth = depth * depth * 0.9 + 0.1 * veins * (0.3 + depth);

  vec3 colour = mix(night, shade, smoothstep(0.0, 0.3, depth));
  colour = mix(colour, body, smoothstep(0.25, 0.68, depth));
  colour = mix(colour, glow, smoothstep(0.64, 0.94, depth));
  colour = mix(colour, paper, smoothstep(0.92, 1.06, depth));
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
