export { default as bytes } from "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf";
