/** The teacher's page: a gallery of the class's movies, and cards to hand out. */

import { ArrowLeft, Download, Printer, UserRoundPlus } from "lucide-react";
import { useEffect, useState } from "react";
import type { Gallery } from "../../generated/protocol";
import logo from "../../player/icon.svg";
import { NameDialog } from "../ui/ask-name";
import { Button } from "../ui/buttons";
import { counted } from "../ui/counted";
import { Dialog } from "../ui/dialog";
import { Notices } from "../ui/notices";
import { AddPupils } from "./add-pupils";
import { follow, useClass } from "./class";
import { LinkCard } from "./link-card";
import { PupilDialog } from "./pupil-dialog";
import { Tile } from "./tile";
import "./gallery.css";
import "./cards.css";

function Movies({ gallery, print }: { gallery: Gallery; print(folder: string): void }) {
  const [chosen, choose] = useState<string | null>(null);
  const pupil = gallery.pupils.find(({ folder }) => folder === chosen);
  if (!gallery.pupils.length) {
    return (
      <section className="class-empty card stack">
        <h2>Who is in the class?</h2>
        <p className="hint">Each pupil gets a movie, and a link that opens only theirs.</p>
        <AddPupils />
      </section>
    );
  }
  return (
    <>
      <ul className="class-gallery">
        {gallery.pupils.map((it) => (
          <Tile
            key={it.folder}
            pupil={it}
            most={gallery.most_bytes}
            onLink={() => choose(it.folder)}
          />
        ))}
      </ul>
      {pupil && (
        <PupilDialog
          {...{ pupil, gallery }}
          print={() => print(pupil.folder)}
          close={() => choose(null)}
        />
      )}
    </>
  );
}

export function TeacherPage() {
  const { gallery: told, trouble } = useClass();
  const [adding, setAdding] = useState(false);
  /** The folders of those whose cards are laid out to print. */
  const [cards, setCards] = useState<string[] | null>(null);
  useEffect(follow, []);
  useEffect(() => {
    document.title = `${told?.title ?? "A class"} · Footlights classroom`;
  }, [told?.title]);
  if (!told) return <p className="sheet hint">{trouble || "Opening the class…"}</p>;

  const pupils = told.pupils.toSorted((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  const gallery = { ...told, pupils };
  return (
    <div className="class-page">
      <header className="workshop-bar">
        <img src={logo} alt="Footlights" width={26} height={26} />
        <h1>{gallery.title}</h1>
        <span className="workshop-saving">
          {counted(cards?.length ?? pupils.length, cards ? "card" : "pupil")}
        </span>
        {cards && (
          <>
            <Button icon={ArrowLeft} look="ghost" onClick={() => setCards(null)}>
              Gallery
            </Button>
            <Button icon={Printer} look="main" onClick={() => print()}>
              Print
            </Button>
          </>
        )}
        {!cards && pupils.length > 0 && (
          <>
            <Button icon={UserRoundPlus} look="ghost" onClick={() => setAdding(true)}>
              Add pupils
            </Button>
            <Button
              icon={Printer}
              look="ghost"
              onClick={() => setCards(pupils.map((it) => it.folder))}
            >
              Cards
            </Button>
            <a className="btn ghost" href="class.zip" download>
              <Download size={16} aria-hidden /> Download all
            </a>
          </>
        )}
      </header>
      {trouble && (
        <p className="trouble" role="alert">
          {trouble}
        </p>
      )}
      <main>
        {gallery.local && (
          <p className="class-note">
            These links work only on this computer. For other devices, start the classroom with{" "}
            <code>--host 0.0.0.0</code>.
          </p>
        )}
        {cards ? (
          <div className="class-cards">
            {pupils.map(
              (it) =>
                cards.includes(it.folder) && (
                  <LinkCard key={it.folder} pupil={it} gallery={gallery} />
                ),
            )}
          </div>
        ) : (
          <Movies gallery={gallery} print={(folder) => setCards([folder])} />
        )}
      </main>
      {adding && (
        <Dialog title="Add pupils" onClose={() => setAdding(false)}>
          <AddPupils onDone={() => setAdding(false)} />
        </Dialog>
      )}
      <NameDialog />
      <Notices />
    </div>
  );
}
