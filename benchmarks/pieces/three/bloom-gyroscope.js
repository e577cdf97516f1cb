import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';

let camera, composer, timer;
const rings = [];

init();

function init() {
  timer = new THREE.Timer();
  const scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight, 0.1, 50);
  camera.position.z = 8;

  let parent = scene;
  for (let i = 0; i < 7; i++) {
    const color = new THREE.Color().setHSL(0.5 + i * 0.07, 1, 0.6);
    const ring = new THREE.Mesh(new THREE.TorusGeometry(2.6 - i * 0.32, 0.025, 12, 128), new THREE.MeshBasicMaterial({ color }));
    parent.add(ring);
    rings.push(ring);
    parent = ring;
  }

  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(innerWidth, innerHeight);
  renderer.toneMapping = THREE.ReinhardToneMapping;
  renderer.setAnimationLoop(animate);
  document.body.appendChild(renderer.domElement);

  composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new UnrealBloomPass(new THREE.Vector2(innerWidth, innerHeight), 1.1, 0.5, 0.1));
  composer.addPass(new OutputPass());
}

function animate() {
  timer.update();
  const t = timer.getElapsed();
  rings.forEach((ring, i) => { ring.rotation[i % 2 ? 'x' : 'y'] = 0.5 + t * (0.2 + i * 0.05); });
  composer.render();
}
