// What the server answers and the reports hold. The Java records of the same names say what each field means.

type Side = "source" | "target";
type Confidence = number | null;

interface GraphNode { name: string; label: string; side: Side; degree: number; linksOut: number; linksIn: number }
interface Link { source: GraphNode; target: GraphNode; type?: string }
interface Mark extends Link { right: boolean }
interface Ranked { type?: string; rank: number; confidence: Confidence; why: string }
interface Row extends Link, Ranked {}
interface ListedRow extends Row { ends: number[]; via: number[] }

interface HeldOut {
  links: number; missingShare: number; recallAt10: number; raRecallAt10: number;
  overallTop: number; overallHits: number; raOverallHits: number;
  meaning: string; sentence: string;
}

interface About {
  name: string; model: string; nodes: number; links: number;
  directed: boolean; twoSided: boolean; weighted: boolean; timed: boolean; dates: boolean; repeats: boolean;
  sides: Record<Side, { noun: string; count: number }>;
  types: string[]; symmetricTypes: string[]; columns: string[];
}

interface Serving { uploads: boolean; about: About | null; heldOut: HeldOut | null }

interface Listing {
  audit: boolean; overall: boolean; side: Side; askedCount: number; firstAsked: string[]; conditions: string[];
  heldOut: HeldOut | null; meaning: string; leftOut: number; merged: number;
  nodes: GraphNode[]; links: number[][]; rows: Omit<ListedRow, Side>[];
}

interface Neighbourhood {
  nodes: GraphNode[]; neighbours: number; suggestions: Ranked[]; links: number[][]; heldOut: HeldOut; conditions: string[];
}

interface NodeLinks { count: number; links: { node: GraphNode; type: string; arrow: string }[] }

interface Some<T> { count: number; complete: boolean; first: T[] }
interface Subgraph { nodes: GraphNode[]; hops: number[]; links: number[][]; ritzValues: number[]; ritzVectors: number[][] }

interface Explanation extends Link {
  rule: string; confidence: Confidence; meaning: string; known: boolean;
  sharedNeighbours: Some<GraphNode>;
  paths: Some<{ nodes: GraphNode[]; arrows: string[] }>;
  features: Some<string>;
  evidence: { baseline: string; baselineConfidence: Confidence; effects: { kind: string; logOdds: number }[]; exact: boolean };
  removals: null | {
    links: (Link & { arrow: string; confidenceWithout: Confidence; logOdds: number })[];
    confidenceWithoutAll: Confidence; tried: number; exact: boolean; nodes: number;
  };
  subgraph: Subgraph;
}

interface UploadStatus {
  limit: number; files: Partial<Record<string, string>>; options: string[];
  training: { step: number; title: string; share: number | null } | null;
  outcome: "" | "trained" | "cancelled" | "failed"; failure: string;
  model: { file: string; command: string } | null;
}

interface Preview {
  table: { headed: boolean; width: number; columns: { name: string; argument: string }[]; rows: string[][] } | null;
  reading: {
    format: string; directed: boolean; twoSided: boolean;
    columns: Partial<Record<string, string>>; nodeColumns: { name: string; became: string }[];
  } | null;
  notes: string[]; problem: string; command: string;
}

/** By the path under /v1. */
interface Answers {
  "about": Serving;
  "nodes": GraphNode[];
  "listing": Listing;
  "neighbourhood": Neighbourhood;
  "links": NodeLinks;
  "similar": { target: string; target_label?: string; similarity: number; why: string }[];
  "explain": Explanation;
  "upload": UploadStatus;
  "upload/file": UploadStatus;
  "upload/read": Preview;
  "upload/train": UploadStatus;
  "upload/cancel": UploadStatus;
}

type Fields = Record<string, string | number | boolean | null | undefined>;
interface RequestOptions { signal?: AbortSignal; seconds?: number; method?: string; body?: object }
