// What the reports of `evaluate` and `embed` hold, and the parts of their charts.

type Sheet = d3.Selection<SVGSVGElement, undefined, null, undefined>;

interface Axis {
  scale: { (value: number): number | undefined; range(range: number[]): unknown };
  title?: string;
  format?: (value: number) => string;
  ticks?: number[];
}

interface CurvePoint extends Point { count: number }
interface Series { index: number; name: string; points: CurvePoint[]; dashed?: boolean }
interface Figure { mean: number; sd: number; bySeed: number[] }

interface Contender {
  model: string; summary: string; settings: Record<string, string>; metrics: Record<string, Figure>;
  /** Only a variant has these two. */
  validation: Figure; chosen: number;
  verdict: string; gap: number; gapMargin: number | null; p: number | null; seconds: number | null; parameters: number | null;
  curves: Record<"roc" | "precisionRecall" | "calibration" | "byDegree", CurvePoint[]> & { ranked: boolean; fitted: boolean };
}

interface Comparison {
  protocol: string; seeds: number[]; seedsInWords: string; metric: string; validationMetric: string;
  verdict: string; leaders: string[]; best: Record<string, string>;
  models: Contender[]; variants: Contender[]; absent: { model: string; objection: string }[];
}

/** Its heading, and what it shows of a row. */
type ResultColumn = [string, (row: Contender) => Content];
type CurveCard = (models: Contender[], ranked: boolean) => HTMLElement;

interface Embedded {
  name: string; nodeCount: number; linkCount: number; wrongPairs: number; realRankAtLeast: number;
  diagonal: number[]; nodes: GraphNode[]; vectors: number[][]; links: number[][]; reconstructed: number[][];
}
