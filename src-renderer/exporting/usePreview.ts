import { useEffect, useState } from 'react';
import { type Failure, toFailure } from '../../src-core/errors';
import type { Preview } from '../../src-main/commands/editor-protocol';
import type { Exportable, ExportRequest } from './exportable';

/** Typing a number should not start a pack for each digit. */
const PAUSE_MS = 150;

export interface Previewed {
  preview?: Preview;
  failure?: Failure;
  /** Whether it is still that of earlier settings. */
  isStale: boolean;
}

export function usePreview(subject: Exportable, request: ExportRequest): Previewed {
  const [answer, setAnswer] = useState<Omit<Previewed, 'isStale'> & { of?: string }>({});
  const of = JSON.stringify(request);
  useEffect(() => {
    const cancel = new AbortController();
    const { signal } = cancel;
    const timer = setTimeout(() => {
      subject.preview(JSON.parse(of) as ExportRequest, { signal }).then(
        (preview) => signal.aborted || setAnswer({ of, preview }),
        (error: unknown) => signal.aborted || setAnswer({ of, failure: toFailure(error) }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }, [subject, of]);
  return { ...answer, isStale: answer.of !== of };
}
