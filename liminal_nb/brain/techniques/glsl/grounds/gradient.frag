// Gradient: colour that gathers toward the bottom.
// tags: any, gradient, sky, horizon
vec3 backdrop(vec2 uv) {
  return mix(haze, ground, smoothstep(-0.6, 0.4, uv.y - 0.15 * uv.x));
}
