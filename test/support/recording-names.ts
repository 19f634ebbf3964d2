const names = (words) => words.split(/\s+/);

/** The recordings of each protocol. */
export const recordingNames = {
  'ag-ui': names(`chunks-snapshot frontend-tool interrupt-approval legacy-thinking run-error state-activity
    subagent text-reasoning tool-call`),
  'ai-sdk': names(`approval-allowed approval-denied client-tool http-error-regenerate server-abort sources-data
    stream-error text-reasoning tool-call tool-errors`),
  codex: names(`async-question basic-reasoning-history collab-v1-two-agents collab-v2-activity
    command-approval error-retry file-change-plan interrupt resume-after-restart
    user-input-plan-mode ws-reconnect-pending-approval`),
  csc: names(`turn`),
  netaclaw: names(`plan`),
  openclaw: names(`abort attachments basic-thinking-sessions completions-provider-held-text error-retry
    exec-approval exit-code question reconnect-mid-run second-agent-direct-tools steer-command
    subagent-cancelled subagents tool-image tools-progress-card`),
  opencode: names(`abort-permission abort-text bash-allowed bash-rejected-feedback bash-rejected compaction
    file-tools provider-error question-rejected question queued-attachments reconnect
    retry-mid-stream retry revert session-rest subagent subtask-part text-reasoning todos
    tool-errors`),
  pi: names(`abort-text abort-tool approval compaction-overflow compaction-threshold parallel-tools
    retry-exhausted retry-recovered snapshot-retry-abort snapshot-thinking-tools steer-follow-up
    thinking-text tool-errors write-edit-image`),
  'pi-web': names(`synthetic-question`),
};
