// Border: a margin of paper, as on a print.
// tags: border, frame, framed, margin, print, poster, postcard
const float border = 0.05; // 0..0.15
const vec3 mount = vec3(0.97, 0.96, 0.92); // colour
vec3 finish(vec2 uv, vec3 colour) {
  vec2 edge = min(gl_FragCoord.xy, u_resolution - gl_FragCoord.xy);
  return min(edge.x, edge.y) < border * min(u_resolution.x, u_resolution.y) ? mount : colour;
}
