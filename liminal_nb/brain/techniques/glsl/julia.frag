// Julia: a fractal whose shape turns as its constant drifts.
// tags: fractal, julia, mandelbrot, mathematical, recursive, lace, chaos, frost, snowflake, mandala, coral, kaleidoscope, flower
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float size = 1.0; // 0.7..3
const float seed = 7.0; // 0..100
const vec3 ground = vec3(0.04, 0.06, 0.15); // colour
const vec3 haze = vec3(0.09, 0.11, 0.27); // colour
const vec3 faint = vec3(0.15, 0.21, 0.48); // colour
const vec3 body = vec3(0.33, 0.44, 0.77); // colour
const vec3 strong = vec3(0.71, 0.78, 0.96); // colour
const vec3 accent = vec3(1.00, 0.85, 0.53); // colour
const vec3 ink = vec3(0.96, 0.95, 0.91); // colour

// +ground

// +finish

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  // Just outside the Mandelbrot set's heart, where the spirals are
  float turn = 2.05 + 0.5 * sin(seed) + 0.08 * sin(u_time * 0.12 * speed);
  vec2 c = 0.535 * vec2(cos(turn), sin(turn)) - 0.262 * vec2(cos(2.0 * turn), sin(2.0 * turn));
  vec2 z = mat2(cos(seed), sin(seed), -sin(seed), cos(seed)) * uv * 2.7 / size;
  float steps = 0.0, nearest = 9.0;
  for (int i = 0; i < 64; i++) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    nearest = min(nearest, length(z));
    if (dot(z, z) > 64.0) break;
    steps++;
  }
  float level = sqrt(max(steps - log2(log2(max(dot(z, z), 4.0))), 0.0) / 60.0);
  vec3 colour = mix(backdrop(uv), faint, smoothstep(0.12, 0.35, level));
  colour = mix(colour, body, smoothstep(0.3, 0.55, level));
  colour = mix(colour, strong, smoothstep(0.52, 0.8, level));
  colour = mix(colour, ink, smoothstep(0.8, 1.0, level));
  if (steps > 63.0) colour = mix(accent, faint, smoothstep(0.0, 0.3, nearest));
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
