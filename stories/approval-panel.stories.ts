const request = { id: 'first', tool: 'bash', title: 'Run the tests to confirm the fix', command: 'npm test' };

export default { title: 'Input/Approval panel', component: 'agent-approval-panel' };

export const Command = { args: { approvals: [request] } };
export const AlwaysAndReason = {
  args: { approvals: [{ ...request, always: ['npm *'], acceptsReason: true, directory: '/srv/shop' }] },
};
export const LongCommand = {
  args: {
    approvals: [
      {
        ...request,
        command: Array.from({ length: 60 }, (_, index) => `cp build/part-${index}.js /srv/shop/assets/`).join('\n'),
      },
    ],
  },
};
export const HiddenCharacters = {
  args: { approvals: [{ ...request, command: 'echo safe \u202e\u001b[2K; rm -r build' }] },
};
export const Edit = {
  args: {
    approvals: [
      {
        id: 'edit',
        tool: 'edit',
        patterns: ['src/total.ts'],
        diff: '--- a/src/total.ts\n+++ b/src/total.ts\n@@ -1 +1 @@\n-const due = price;\n+const due = price * quantity;\n',
      },
    ],
  },
};
export const Queue = { args: { approvals: [request, { id: 'second', tool: 'bash', command: 'git push' }] } };
export const Expiring = { args: { approvals: [{ ...request, expiresAt: Date.now() + 30 * 60_000 }] } };
