// The types of elements and pictures.

type Content = Node | string | number | false | null | undefined | Content[];
type Attributes = Record<string, string | number | boolean | null | undefined | Record<string, string> | ((event: Event) => unknown)>;
type ElementOf<S extends string> = S extends `${infer Tag}.${string}`
  ? ElementOf<Tag>
  : S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S] : HTMLElement;

/** The name of a colour in the style sheet, the text, and a shape. */
type LegendEntry = [string, string, string?];

interface Point { x: number; y: number }

interface PlacedNode extends Point {
  id: number;
  node: GraphNode;
  tint: string;
  size: number;
  /** Where its label goes, on at most `lines` of `room` pixels. */
  place: "left" | "right" | "above" | "below";
  room: number;
  lines?: number;
  main?: boolean;
}

interface DrawnLink { ends: number[]; tint?: string; width?: number; opacity?: number; dashed?: boolean }
interface Scene { height: number; nodes: PlacedNode[]; links: DrawnLink[] }

interface TableOptions {
  name?: (row: Row) => Content;
  /** The end that differs, in the list of one node. */
  partner?: Side;
  address?: (row: Row) => string;
  action?: { title: string; cell: (row: Row) => Content };
  /** Whether a confidence is the chance that the link is wrong. */
  doubts?: boolean;
  onPage?: (rows: Row[]) => void;
  onPoint?: (row: Row | null) => void;
}

interface Found { rows: ListedRow[]; grade?: (row: Row) => number; sentence: string }

/** The fields of the page's address. */
type Wanted = Partial<Record<string, string>>;

interface View {
  content: Content;
  /** What follows the explanation. */
  below?: Content;
  update?: (wanted: Wanted) => unknown;
  onPair?: (wanted: Wanted) => void;
  explainsAlone?: boolean;
}
