/** One pupil's movie in the gallery. */

import { Clapperboard, Pencil, Play, QrCode } from "lucide-react";
import type { Seating, Showcase } from "../../generated/protocol";
import { IconButton } from "../ui/buttons";
import { counted } from "../ui/counted";
import { sentence } from "../ui/marks";

const AGO = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const SECONDS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;
/** A page that is opened from here gets neither this window nor its address. */
const APART = { target: "_blank", rel: "noopener noreferrer" };

function ago(time: number): string {
  const past = Date.now() / 1000 - time;
  const unit = SECONDS.find(([, seconds]) => past >= seconds);
  return unit ? AGO.format(-Math.floor(past / unit[1]), unit[0]) : "just now";
}

function Poster({ pupil: { movie, link } }: { pupil: Seating }) {
  const [top, horizon, ground] = movie?.sky ?? [];
  const background = top && `linear-gradient(${top}, ${horizon} 70%, ${ground} 70%)`;
  const file = movie?.picture?.split("/").map(encodeURIComponent).join("/");
  return (
    <div className={movie ? "class-poster" : "class-poster blank"} style={{ background }}>
      {file ? (
        <img src={`${link}assets/${file}`} alt="" loading="lazy" />
      ) : (
        <Clapperboard size={40} strokeWidth={1.3} aria-hidden />
      )}
    </div>
  );
}

function Faults({ movie: { errors, warnings, faults } }: { movie: Showcase }) {
  if (!faults.length) return <p className="class-sound">No problems</p>;
  const words = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return (
    <details className={`fault-text ${errors ? "error" : "warning"}`}>
      <summary>{words.filter(Boolean).join(", ")}</summary>
      {faults.map((fault) => (
        <p key={`${fault.file} ${fault.line} ${fault.message}`}>
          <b>{`${fault.file}:${fault.line}`}</b> {sentence(fault)}
        </p>
      ))}
    </details>
  );
}

export function Tile({ pupil, most, onLink }: { pupil: Seating; most: number; onLink(): void }) {
  const { name, movie, trouble } = pupil;
  const full = movie && movie.size > 0.8 * most ? Math.round((100 * movie.size) / most) : 0;
  return (
    <li className="class-tile" aria-label={name}>
      <Poster pupil={pupil} />
      {pupil.online && <span className="class-online">Open now</span>}
      <div className="class-about">
        <h2 dir="auto">{name}</h2>
        <p dir="auto" className={movie ? "class-title" : "hint"}>
          {movie ? movie.title || "Untitled" : !trouble && "Not begun"}
        </p>
        {movie && <p className="hint">Edited {ago(movie.edited)}</p>}
        {movie && <Faults movie={movie} />}
        {full > 0 && <p className="fault-text warning">{full}% of its room is used</p>}
        {trouble && <p className="fault-text error">{trouble}</p>}
      </div>
      <div className="class-actions">
        {movie && !movie.errors && (
          <a className="btn main" href={pupil.play} {...APART}>
            <Play size={16} aria-hidden /> Play
          </a>
        )}
        <a className="btn" href={pupil.link} {...APART}>
          <Pencil size={16} aria-hidden /> Studio
        </a>
        <IconButton icon={QrCode} label={`Link for ${name}`} onClick={onLink} />
      </div>
    </li>
  );
}
