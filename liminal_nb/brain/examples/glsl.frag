precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.1..3

void main() {
  vec2 p = gl_FragCoord.xy / u_resolution - 0.5;
  float wave = sin(length(p) * 30.0 + sin(p.x * 8.0) * 2.0 - u_time * speed);
  vec3 dark = vec3(0.10, 0.08, 0.14);
  vec3 light = vec3(0.95, 0.55, 0.30);
  vec3 color = mix(dark, light, 0.5 + 0.5 * wave);
  gl_FragColor = vec4(color, 1.0);
}
