// Halo: a soft pool of light behind the subject.
// tags: any, halo, glow, glowing, spotlight
vec3 backdrop(vec2 uv) {
  return mix(haze, ground, smoothstep(0.0, 0.7, length(uv)));
}
