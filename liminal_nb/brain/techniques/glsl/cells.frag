// Cells: panes of stained glass that shift, lit from behind.
// tags: voronoi, cells, stained glass, mosaic, crystal, tiles, honeycomb, shards, geometric, ice, cracks, organic, scales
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

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  // Smaller toward the middle
  vec2 p = uv * 5.6 / (scale * (0.3 + 0.7 * length(uv))) + floor(seed);
  float first = 9.0, second = 9.0;
  vec2 owner;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      vec2 cell = floor(p) + vec2(x, y);
      vec2 site = cell + 0.5 + 0.36 * sin(u_time * 0.35 * speed + 6.283 * vec2(hash(cell), hash(cell + 9.0)));
      float gap = dot(p - site, p - site);
      if (gap < first) owner = cell;
      second = min(second, max(first, gap));
      first = min(first, gap);
    }
  }
  float light = 0.95 - 0.075 * length(owner + 0.5 - floor(seed)) * scale + 0.34 * (hash(owner + 3.0) - 0.5) - 0.16 * first;
  vec3 pane = hash(owner + 17.0) < 0.1 ? accent * (1.0 - 0.4 * first) : ramp(max(light, 0.26));
  gl_FragColor = vec4(finish(uv, mix(night, pane, smoothstep(0.05, 0.09, second - first))), 1.0);
}
