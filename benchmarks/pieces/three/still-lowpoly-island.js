import * as THREE from 'three';
import { ImprovedNoise } from 'three/examples/jsm/math/ImprovedNoise.js';

const width = 800, height = 600;
const scene = new THREE.Scene();
scene.background = new THREE.Color(0xf9d5b8);
scene.fog = new THREE.FogExp2(0xf9d5b8, 0.022);

const camera = new THREE.PerspectiveCamera(40, width / height, 0.1, 300);
camera.position.set(13, 7, 16);
camera.lookAt(0, 1.5, 0);

const noise = new ImprovedNoise();
const land = new THREE.PlaneGeometry(18, 18, 36, 36).rotateX(-Math.PI / 2);
const position = land.attributes.position, colors = [];
for (let i = 0; i < position.count; i++) {
  const x = position.getX(i), z = position.getZ(i);
  const y = Math.exp(-(x * x + z * z) / 24) * (6 + 4 * noise.noise(x * 0.45, z * 0.45, 3.7)) - 0.8;
  position.setY(i, y);
  colors.push(...new THREE.Color(y < 0.4 ? 0xecd9a0 : y < 2.4 ? 0x5c9a5a : y < 4 ? 0x827672 : 0xffffff).toArray());
}
land.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
scene.add(new THREE.Mesh(land, new THREE.MeshStandardMaterial({ vertexColors: true, flatShading: true })));
scene.add(new THREE.Mesh(new THREE.CircleGeometry(200).rotateX(-Math.PI / 2), new THREE.MeshStandardMaterial({ color: 0x2f8fa8 })));

const sun = new THREE.DirectionalLight(0xffe0b8, 2.6);
sun.position.set(-6, 8, 8);
scene.add(sun, new THREE.AmbientLight(0xb8c8ff, 0.9));

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(width, height);
document.body.appendChild(renderer.domElement);
renderer.render(scene, camera);
