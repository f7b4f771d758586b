/** What crosses between the page and `freecell.bridge`, and between the page's own modules. */

/** Each pile's cards, buried first. Piles are "1"–"8", "a"–"d" and "hC", "hD", "hH", "hS". */
type Piles = Record<string, string[]>;
/** The parts of an address that say which cards are meant. */
type Link = Partial<Record<"deal" | "cells" | "daily" | "board" | "challenge" | "slot", string>>;
type Command = { do: string; [field: string]: unknown };
type Point = { x: number; y: number };
type Box = Point & { width: number; height: number };

/** Enough to draw the table before Python is up. */
interface Preview extends Partial<Omit<View, "piles">> {
  piles: Piles;
}

interface View {
  piles: Piles;
  labels: Record<string, string[]>;
  round: string;
  slot: string;
  link: Link;
  deal: number | null;
  daily: string | null;
  cells: number;
  title: string;
  marks: string[];
  challenge: string | null;
  moves: Record<string, { to: string[]; best: string | null }>;
  retrace: Record<string, View["hint"]>;
  score: number;
  seconds: number;
  status: "playing" | "stuck" | "won";
  started: boolean;
  result: "won" | "lost" | "abandoned" | null;
  par: number | null;
  can: Record<"undo" | "redo" | "finish" | "resume", boolean>;
  hint: { cards: string[]; to: string } | null;
  verdict: { kind: "winnable" | "lost" | "unknown"; text: string } | null;
  busy: "dealing" | "thinking" | null;
}

interface Question {
  text: string;
  command: Command;
  elsewhere: boolean;
}

interface RoundResult {
  won: boolean;
  heading: string;
  title: string;
  figures: Record<string, string>;
  par: string | null;
  underPar: boolean;
  notes: string[];
  comparison: { verdict: string; rows: Record<string, string> } | null;
  share: { text: string; link: Link };
}

interface Statistics {
  cells: number;
  variants: number[];
  figures: Record<string, string>;
  bests: Record<string, string[]>;
  chart: { moves: number; par: number | null }[];
  recent: { title: string; result: string; facts: string; link: Link }[];
  note: string | null;
}

interface Calendar {
  title: string;
  previous: string | null;
  next: string | null;
  weekday: number;
  days: { date: string; day: number; state: string; label: string; today: boolean; moves: number | null }[];
  streak: string;
}

interface ReviewLine {
  line: string;
  lines: Record<string, string>;
  scores: number[];
  note: string | null;
}

interface ReviewChart {
  needed: (number | null)[];
  wasted: number[];
  lostAt: number | null;
  notes: Record<number, string>;
  summary: string | null;
}

interface ReviewFrame extends Pick<View, "piles" | "labels" | "score"> {
  index: number;
  say: string;
  steps?: string[][];
}

interface Reply {
  view: View;
  store?: Record<string, string | null>;
  events?: object[];
  /** The cards of each move, in the order in which they fly. */
  steps?: string[][];
  refused?: string[];
  say?: string;
  notice?: string;
  warning?: string;
  offer?: { text: string; label: string; link: Link };
  error?: string;
  note?: string;
  ask?: Question;
  dealt?: boolean;
  ended?: boolean;
  challenged?: boolean;
  result?: RoundResult;
  statistics?: Statistics;
  calendar?: Calendar;
  review?: ReviewLine;
  chart?: ReviewChart;
  frame?: ReviewFrame;
  texts?: { board: string; link: Link; moves: string | null };
  file?: { name: string; text: string };
}

interface Settings {
  tap: "move" | "select";
  autoplay: boolean;
  verdict: boolean;
  coach: boolean;
  clock: boolean;
  fourColour: boolean;
  speed: "slow" | "normal" | "fast" | "off";
  leftHanded: boolean;
  shortcuts: boolean;
  theme: "green" | "dark" | "system";
}

interface Window {
  /** Set by early.js, so that the layout is on its way while the page is still being parsed. */
  preview: Promise<Preview | undefined>;
}
