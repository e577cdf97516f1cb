import * as THREE from 'three';

const scene = new THREE.Scene();
scene.background = new THREE.Color('#22303c');
scene.add(new THREE.HemisphereLight(0xffffff, 0x554466, 3));
const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight, 0.1, 50);
camera.position.z = 10;

function makeLetterTexture(letter, fill) {
  const ctx = document.createElement('canvas').getContext('2d');
  ctx.canvas.width = ctx.canvas.height = 256;
  ctx.fillStyle = fill;
  ctx.fillRect(0, 0, 256, 256);
  ctx.strokeStyle = ctx.fillStyle = '#fff8ea';
  ctx.lineWidth = 10;
  ctx.strokeRect(18, 18, 220, 220);
  ctx.font = 'bold 170px Georgia, serif';
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillText(letter, 128, 138);
  const texture = new THREE.CanvasTexture(ctx.canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  return texture;
}

const blocks = [...'PLAY'].map((letter, i) => {
  const map = makeLetterTexture(letter, ['#e4572e', '#e0a020', '#29a19c', '#5b6ee1'][i]);
  const block = new THREE.Mesh(new THREE.BoxGeometry(1.2, 1.2, 1.2), new THREE.MeshLambertMaterial({ map }));
  block.position.x = (i - 1.5) * 1.8;
  scene.add(block);
  return block;
});

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.appendChild(renderer.domElement);

const raycaster = new THREE.Raycaster(), pointer = new THREE.Vector2(-2, -2);
document.addEventListener('pointermove', (e) => pointer.set(e.clientX / innerWidth * 2 - 1, 1 - e.clientY / innerHeight * 2));

renderer.setAnimationLoop((time) => {
  raycaster.setFromCamera(pointer, camera);
  const hit = raycaster.intersectObjects(blocks)[0]?.object;
  blocks.forEach((block, i) => {
    block.rotation.set(0.3, time / 1400 + i * 0.3, 0);
    block.position.y = Math.sin(time / 500 + i) * 0.3;
    block.scale.setScalar(THREE.MathUtils.lerp(block.scale.x, block === hit ? 1.35 : 1, 0.15));
  });
  renderer.render(scene, camera);
});
