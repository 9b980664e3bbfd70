/** The shape that a prop has. A scene's Stage tab shows it in its own size, colour and light. */

import type { ShapeName } from "../deep/bodies";
import { ShapeThumb } from "../set/shape-thumb";

export default function PropPreview({ shape }: { shape: ShapeName }) {
  return (
    <>
      <ShapeThumb key={shape} name={shape} />
      <p className="hint">It shows in scenes that have a set or a 3D figure.</p>
    </>
  );
}
