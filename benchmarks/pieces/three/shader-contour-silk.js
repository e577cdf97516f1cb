import * as THREE from 'three';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(window.innerWidth, window.innerHeight);
document.body.appendChild(renderer.domElement);

const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 1);
const scene = new THREE.Scene();
const uniforms = { uTime: { value: 0 }, uAspect: { value: window.innerWidth / window.innerHeight } };

scene.add(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.ShaderMaterial({
  uniforms,
  vertexShader: /* glsl */`
    varying vec2 vUv;
    void main() { vUv = uv; gl_Position = vec4(position, 1.0); }`,
  fragmentShader: /* glsl */`
    uniform float uTime, uAspect;
    varying vec2 vUv;
    void main() {
      vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * 4.0;
      for (float i = 1.0; i < 5.0; i++) p += 0.55 / i * sin(i * p.yx + uTime * 0.4 + vec2(i, 2.0 * i));
      float h = 0.5 + 0.5 * sin(p.x + p.y);
      vec3 color = mix(vec3(0.08, 0.07, 0.3), vec3(1.0, 0.55, 0.4), h);
      color += 0.25 * smoothstep(0.85, 1.0, sin(h * 50.0));
      gl_FragColor = vec4(color, 1.0);
    }`,
})));

const start = performance.now();
(function frame() {
  uniforms.uTime.value = (performance.now() - start) / 1000;
  renderer.render(scene, camera);
  requestAnimationFrame(frame);
})();
