import type { Gallery, Seating } from "../../generated/protocol";
import { pathOf } from "./class";

/** A pupil's link, to scan or to type. */
export function LinkCard({ pupil, gallery }: { pupil: Seating; gallery: Gallery }) {
  return (
    <figure className="class-card">
      {/* The query changes with the link, so that an old code is never shown. */}
      <img src={`${pathOf(pupil)}/qr.svg?${pupil.play}`} alt={`QR code for ${pupil.name}`} />
      <figcaption>
        <span className="hint">{gallery.title}</span>
        <strong dir="auto">{pupil.name}</strong>
        <code>
          <span>{gallery.address}/s/</span>
          <span>{pupil.link.slice("/s/".length)}</span>
        </code>
        <span className="hint">This opens your movie. Keep it to yourself. {gallery.advice}</span>
      </figcaption>
    </figure>
  );
}
