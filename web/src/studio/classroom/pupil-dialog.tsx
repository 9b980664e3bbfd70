/** One pupil's link, and what a teacher can change about them. */

import { KeyRound, Pencil, Printer, UserRoundMinus } from "lucide-react";
import { useState } from "react";
import type { Gallery, Seating } from "../../generated/protocol";
import { askName } from "../ui/ask-name";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { change, pathOf } from "./class";
import { LinkCard } from "./link-card";

interface Props {
  pupil: Seating;
  gallery: Gallery;
  print(): void;
  close(): void;
}

export function PupilDialog({ pupil, gallery, print, close }: Props) {
  const [doubt, setDoubt] = useState<"link" | "removal" | null>(null);
  const path = pathOf(pupil);
  const rename = async () => {
    const taken = gallery.pupils.filter((it) => it.folder !== pupil.folder).map((it) => it.name);
    const name = await askName({ title: "Rename", verb: "Rename", first: pupil.name, taken });
    if (name) await change(`${path}/name`, "PUT", name);
  };
  const confirm = async () => {
    const done = await (doubt === "link" ? change(`${path}/link`, "POST") : change(path, "DELETE"));
    if (done) setDoubt(null);
    else close();
  };

  if (doubt) {
    const [title, verb, more] =
      doubt === "link"
        ? [`Give ${pupil.name} a new link?`, "Replace the link", "Their movie stays as it is."]
        : [`Remove ${pupil.name}?`, "Remove", `Their movie stays in movies/${pupil.folder}.`];
    return (
      <Dialog key="doubt" title={title} onClose={() => setDoubt(null)}>
        <div className="stack">
          <p>The link on their card stops working at once, wherever it is open. {more}</p>
          <footer>
            <Button data-autofocus onClick={() => setDoubt(null)}>
              Cancel
            </Button>
            <Button look="main" onClick={confirm}>
              {verb}
            </Button>
          </footer>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="card" title={pupil.name} onClose={close}>
      <div className="stack">
        <LinkCard pupil={pupil} gallery={gallery} />
        <input
          readOnly
          aria-label="Their link, to copy"
          value={gallery.address + pupil.link}
          onFocus={({ target }) => target.select()}
        />
        <div className="class-choices">
          <Button icon={Printer} onClick={print}>
            Card
          </Button>
          <Button icon={KeyRound} onClick={() => setDoubt("link")}>
            New link
          </Button>
          <Button icon={Pencil} onClick={rename}>
            Rename
          </Button>
          <Button icon={UserRoundMinus} look="danger" onClick={() => setDoubt("removal")}>
            Remove
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
