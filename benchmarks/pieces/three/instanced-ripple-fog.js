import { BoxGeometry, Color, DirectionalLight, Fog, HemisphereLight, InstancedMesh,
  MeshLambertMaterial, Object3D, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

const N = 36;
const scene = new Scene();
scene.background = new Color(0x0e1a2f);
scene.fog = new Fog(0x0e1a2f, 18, 44);
const sun = new DirectionalLight(0xffe6c8, 2);
sun.position.set(3, 6, 1);
scene.add(sun, new HemisphereLight(0xbfdcff, 0x101020, 1.2));

const camera = new PerspectiveCamera(42, window.innerWidth / window.innerHeight, 1, 100);
camera.position.set(16, 14, 16);
camera.lookAt(scene.position);

const mesh = new InstancedMesh(new BoxGeometry(0.85, 3, 0.85), new MeshLambertMaterial(), N * N);
scene.add(mesh);

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(window.innerWidth, window.innerHeight);
document.body.append(renderer.domElement);

const dummy = new Object3D(), color = new Color();
renderer.setAnimationLoop((ms) => {
  for (let i = 0; i < N * N; i++) {
    const x = i % N - N / 2, z = Math.floor(i / N) - N / 2;
    const h = Math.sin(Math.hypot(x, z) * 0.6 - ms / 500);
    dummy.position.set(x, h, z);
    dummy.updateMatrix();
    mesh.setMatrixAt(i, dummy.matrix);
    mesh.setColorAt(i, color.setHSL(0.53 - h * 0.08, 0.75, 0.38 + h * 0.2));
  }
  mesh.instanceMatrix.needsUpdate = true;
  mesh.instanceColor.needsUpdate = true;
  renderer.render(scene, camera);
});
