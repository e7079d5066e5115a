const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
// The most levels that each colour stands for.
const DIFFERENCE_COLOURS = [
  [0, "heat0", "equal"], [2, "heat1", "to 2"], [8, "heat2", "to 8"], [32, "heat3", "to 32"],
  [128, "heat4", "to 128"], [255, "heat5", "more"],
];

function pictureFigure({ width, height }, colourAt, caption, keys = []) {
  const canvas = html("canvas", { width, height, role: "img", "aria-label": caption });
  const pixels = new ImageData(width, height);
  for (let i = 0; i < width * height; ++i) pixels.data.set([...colourAt(i), 255], 4 * i);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return html("figure", {}, canvas, html("figcaption", {}, caption, html("div", {}, keys)));
}

function rgbOfTheme(name) {
  const pen = html("canvas", { width: 1, height: 1 }).getContext("2d");
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${name}`);
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data.slice(0, 3);
}

function sideBySide(preview) {
  const side = (text, name) => {
    const rgb = bytesOf(text);
    const size = `${preview.fullWidth} × ${preview.fullHeight} pixels`;
    return pictureFigure(preview, (i) => rgb.subarray(3 * i, 3 * i + 3), `${name}: ${size}`);
  };
  const difference = bytesOf(preview.difference);
  const colours = DIFFERENCE_COLOURS.map(([, name]) => rgbOfTheme(name));
  const scale = preview.step > 1 ? `, in each ${preview.step} × ${preview.step} pixels` : "";
  return html("div", { class: "pictures" }, side(preview.a, "A"), side(preview.b, "B"), pictureFigure(
    preview,
    (i) => colours[DIFFERENCE_COLOURS.findIndex(([most]) => difference[i] <= most)],
    `The worst difference in levels${scale}`,
    DIFFERENCE_COLOURS.map(([, name, text]) => key(name, text))));
}
