// A page of HTML and CSS that fills the canvas.
export {};

globalThis.liminalDriver = async (stage) => {
  await stage.runPage();
  return { fills: true };
};
