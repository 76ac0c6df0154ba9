/** Reads the pixels of a board, to test what a player sees. */

export const WHITE = "#ffffff";

export const redOf = (color) => parseInt(color.slice(1, 3), 16);

/** The colour on the screen at each `[x, y]`, in cells from the grid's top left corner. */
export async function colorsAt(page, points) {
  const grid = page.getByRole("grid");
  const size = await grid.getByRole("row").count();
  const png = [...(await grid.screenshot())];
  return page.evaluate(
    async ({ png, points, size }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return points.map(([x, y]) => {
        const [red, green, blue] = canvas.getImageData((x * image.width) / size, (y * image.height) / size, 1, 1).data;
        return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      });
    },
    { png, points, size },
  );
}
