// Plain: one flat colour.
// tags: flat, plain, solid
vec3 backdrop(vec2 uv) {
  return ground;
}
