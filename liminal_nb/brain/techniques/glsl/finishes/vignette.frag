// Vignette: corners that deepen, to hold the eye in the middle.
// tags: any, vignette, cinematic, moody
const float vignette = 0.5; // 0..1
vec3 finish(vec2 uv, vec3 colour) {
  return mix(colour, colour * colour, vignette * smoothstep(0.3, 0.8, length(uv)));
}
