declare module 'gifenc' {
  interface FrameOptions {
    palette: number[][];
    /** In milliseconds. */
    delay: number;
    /** 0 is for ever, and -1 once. */
    repeat: number;
    /** Makes index 0 clear, and clears the frame before the next. */
    transparent: boolean;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
