// Blobs: raymarched drops that melt into each other as they circle.
// tags: raymarching, blobs, metaballs, spheres, 3d, sculpture, lava lamp, bubbles, liquid metal, chrome, glossy, orbs, planet
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

const float speed = 1.0; // 0.2..3
const float size = 1.0; // 0.6..1.4
const int count = 6; // 2..9
const float seed = 7.0; // 0..100
const vec3 ground = vec3(0.04, 0.06, 0.15); // colour
const vec3 haze = vec3(0.09, 0.11, 0.27); // colour
const vec3 night = vec3(0.11, 0.06, 0.20); // colour
const vec3 shade = vec3(0.33, 0.19, 0.49); // colour
const vec3 body = vec3(0.33, 0.44, 0.77); // colour
const vec3 glow = vec3(0.98, 0.70, 0.42); // colour
const vec3 paper = vec3(1.00, 0.95, 0.86); // colour
const vec3 accent = vec3(1.00, 0.85, 0.53); // colour

// +ground

// +finish

// +ramp

vec4 drops[count];

float distanceTo(vec3 p) {
  float nearest = 9.0;
  for (int i = 0; i < count; i++) {
    float own = length(p - drops[i].xyz) - drops[i].w;
    float melt = max(0.4 - abs(own - nearest), 0.0);
    nearest = min(own, nearest) - melt * melt / 1.6;
  }
  return nearest;
}

void main() {
  vec2 uv = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.x, u_resolution.y);
  for (int i = 0; i < count; i++) {
    float n = float(i), turn = n * 2.4 + seed + u_time * speed * (0.2 + 0.05 * n);
    float out_ = 0.95 * sqrt(n / float(count));
    drops[i] = vec4(out_ * cos(turn), out_ * sin(turn), 0.4 * sin(turn * 1.7 + n), size * 0.44 / (1.0 + 0.16 * n));
  }

  // An orthographic ray. How near it came gives a soft edge.
  vec3 p = vec3(uv * 2.8, 1.2);
  float closest = 9.0;
  for (int i = 0; i < 18; i++) {
    float gap = distanceTo(p);
    closest = min(closest, gap);
    if (gap < 0.002 || p.z < -1.0) break;
    p.z -= gap * 1.25;
  }

  vec3 colour = backdrop(uv);
  if (closest < 0.012) {
    vec2 e = vec2(0.01, 0.0);
    vec3 normal = normalize(vec3(distanceTo(p + e.xyy), distanceTo(p + e.yxy), distanceTo(p + e.yyx)) - distanceTo(p));
    float lit = 0.5 + 0.5 * dot(normal, vec3(-0.45, 0.7, 0.55));
    vec3 skin = ramp(0.12 + 0.72 * lit * lit + 0.5 * pow(lit, 90.0));
    skin = mix(skin, accent, 0.8 * pow(1.0 - abs(normal.z), 2.0) * smoothstep(0.6, 0.2, lit));
    colour = mix(skin, colour, smoothstep(0.003, 0.012, closest));
  }
  gl_FragColor = vec4(finish(uv, colour), 1.0);
}
