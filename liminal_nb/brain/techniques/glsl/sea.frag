// Sea: open water out to the horizon, with the sun's path across it.
// tags: ocean, sea, waves, seascape, sunset, horizon, beach, reflection, tide, lake, moonlight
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

// +ramp

// +finish

// How bright the sky is in a direction.
float sky(vec2 toward) {
  float sun = length(toward - vec2(0.22 * sin(seed), 0.13));
  return 0.82 - 1.05 * pow(abs(toward.y), 0.8) + 0.25 * exp(-sun * 6.0) + 0.5 * smoothstep(0.068, 0.064, sun);
}

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  float up = uv.y - 0.04;
  float level = sky(vec2(uv.x, up));
  if (up < 0.0) {
    vec2 p = vec2(uv.x, 1.0) / (0.025 - up) * 3.5 / scale;
    vec2 slope = vec2(0.0);
    float pitch = 1.0;
    for (int i = 0; i < 9; i++) {
      vec2 heading = normalize(vec2(0.9 * sin(float(i) * 2.4 + seed), 1.0));
      float phase = dot(p, heading) * pitch + u_time * speed * sqrt(pitch) + seed * float(i);
      // Waves too far away to see are left out, or they would shimmer.
      slope += heading * cos(phase) * exp(sin(phase) - 1.0) * smoothstep(0.0, 0.035 * sqrt(pitch), -up) / sqrt(pitch);
      pitch *= 1.37;
    }
    level = sky(vec2(uv.x + slope.x * 0.05, abs(-up * 0.8 + 0.06 + slope.y * 0.2))) * (0.88 + 0.5 * up);
  }
  gl_FragColor = vec4(finish(uv, ramp(level)), 1.0);
}
