// Plain: nothing over the subject.
// tags: clean, crisp
vec3 finish(vec2 uv, vec3 colour) {
  return colour;
}
