globalThis.liminalDriver = async (stage) => {
  const { width, height, program } = stage.job;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = document.body.appendChild(canvas).getContext("2d");
  const { count } = program.settings;
  for (let i = 0; i < count; i++) pen.fillRect(((i + 0.5) * width) / count, height / 2, 9, 9);
  return {};
};
