// From 0 for the darkest colour to 1 for the lightest.
vec3 ramp(float level) {
  vec3 colour = mix(night, shade, smoothstep(0.0, 0.3, level));
  colour = mix(colour, body, smoothstep(0.25, 0.6, level));
  colour = mix(colour, glow, smoothstep(0.55, 0.88, level));
  return mix(colour, paper, smoothstep(0.85, 1.1, level));
}
