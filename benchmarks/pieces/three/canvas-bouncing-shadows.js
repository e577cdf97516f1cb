import * as THREE from 'three';

function main() {
  const canvas = document.querySelector('#c');
  const renderer = new THREE.WebGLRenderer({ antialias: true, canvas });
  renderer.shadowMap.enabled = true;

  const camera = new THREE.PerspectiveCamera(45, 2, 0.1, 100);
  camera.position.set(0, 6, 11);
  camera.lookAt(0, 1, 0);

  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#f3e3d0');
  scene.add(new THREE.HemisphereLight(0xffffff, 0xb98a6a, 1.4));

  {
    const light = new THREE.DirectionalLight(0xffffff, 2);
    light.position.set(4, 10, 3);
    light.castShadow = true;
    light.shadow.mapSize.set(1024, 1024);
    scene.add(light);
  }

  const floor = new THREE.Mesh(new THREE.CylinderGeometry(4.8, 4.8, 0.3, 64), new THREE.MeshPhongMaterial({ color: '#d9c3ab' }));
  floor.position.y = -0.15;
  floor.receiveShadow = true;
  scene.add(floor);

  const geometry = new THREE.SphereGeometry(0.5, 32, 16);
  const balls = Array.from({ length: 12 }, (_, ndx) => {
    const ball = new THREE.Mesh(geometry, new THREE.MeshPhongMaterial({ color: `hsl(${ndx * 30}, 65%, 58%)` }));
    ball.castShadow = true;
    scene.add(ball);
    return ball;
  });

  function resizeRendererToDisplaySize(renderer) {
    const { clientWidth, clientHeight, width, height } = renderer.domElement;
    const needResize = width !== clientWidth || height !== clientHeight;
    if (needResize) renderer.setSize(clientWidth, clientHeight, false);
    return needResize;
  }

  function render(time) {
    time *= 0.001;
    if (resizeRendererToDisplaySize(renderer)) {
      camera.aspect = canvas.clientWidth / canvas.clientHeight;
      camera.updateProjectionMatrix();
    }
    balls.forEach((ball, ndx) => {
      const a = ndx / balls.length * Math.PI * 2;
      ball.position.set(Math.cos(a) * 3.2, 0.5 + Math.abs(Math.sin(time * 2 + a)) * 2, Math.sin(a) * 3.2);
    });
    renderer.render(scene, camera);
    requestAnimationFrame(render);
  }
  requestAnimationFrame(render);
}

main();
