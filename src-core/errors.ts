/** Stable names that programs may branch on. Messages may change; these do not. */
export type ErrorCode =
  | 'already_exists'
  | 'approval_required'
  | 'cancelled'
  | 'changed_meanwhile'
  | 'changed_on_disk'
  | 'empty_picture'
  | 'engine_unavailable'
  | 'file_error'
  | 'frames_missing'
  | 'internal'
  | 'invalid_arguments'
  | 'invalid_file'
  | 'invalid_graph'
  | 'invalid_image'
  | 'invalid_request'
  | 'link_refused'
  | 'no_background'
  | 'no_reference'
  | 'no_sprite'
  | 'no_workspace'
  | 'not_allowed'
  | 'not_connected'
  | 'not_found'
  | 'nothing_to_do'
  | 'overlapping_work'
  | 'path_not_allowed'
  | 'paused'
  | 'pose_count_mismatch'
  | 'qa_failed'
  | 'read_only'
  | 'reference_rejected'
  | 'timed_out'
  | 'too_large'
  | 'unknown_tool'
  | 'unsaved_work'
  | 'wrong_size'
  /** As MCP-Aseprite's clients know it. */
  | 'WORKFLOW_COMPLETION_REQUIRED';

/** An error as it travels between processes and reaches clients. Details sit beside the three fixed fields. */
export interface Failure {
  code: ErrorCode;
  /** The cause. */
  message: string;
  /** The way out. */
  hint: string;
  [detail: string]: unknown;
}

export class StudioError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  static from({ code, message, hint, ...details }: Failure): StudioError {
    return new StudioError(code, message, hint, details);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof StudioError) {
    return { code: error.code, message: error.message, hint: error.hint, ...error.details };
  }
  if (error instanceof Error && 'syscall' in error) {
    const hint =
      'Check that the path exists, that you may use it and that the disk has room, then try again.';
    return { code: 'file_error', message: error.message, hint };
  }
  return {
    code: 'internal',
    message: messageOf(error),
    hint: 'This is a fault in AI Sprite Studio. Please report it.',
  };
}

export function cancelledError(): StudioError {
  return new StudioError('cancelled', 'The call was cancelled.', 'Nothing was changed.');
}
