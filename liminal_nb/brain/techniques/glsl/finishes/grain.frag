// Grain: the tooth of film, which also hides banding.
// tags: any, grain, grainy, texture, textured, film, paper
const float grain = 0.4; // 0..1
vec3 finish(vec2 uv, vec3 colour) {
  return colour + 0.1 * grain * (fract(sin(dot(gl_FragCoord.xy, vec2(12.99, 78.23))) * 43758.5) - 0.5);
}
