float hash(vec2 p) {
  vec3 q = fract(p.xyx * vec3(0.1031, 0.1137, 0.0973));
  q += dot(q, q.yzx + 19.19);
  return fract((q.x + q.y) * q.z);
}

float noise(vec2 p) {
  vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p)), d = vec2(0.0, 1.0);
  return mix(mix(hash(cell), hash(cell + d.yx), f.x), mix(hash(cell + d), hash(cell + d.yy), f.x), f.y);
}
