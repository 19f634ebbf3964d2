export default { title: 'Files/Artifact card', component: 'agent-artifact-card' };

const made = { id: 'a', tool: 'write', createdAt: Date.UTC(2026, 9, 14, 9, 30) };

export const Document = {
  args: { artifact: { ...made, path: 'reports/refunds.md', url: 'data:text/markdown;base64,IyBSZWZ1bmRz' } },
};
export const Large = { args: { artifact: { ...made, name: '2026 年第四季度退款明细.csv', size: 48_200_000 } } };
export const Unnamed = { args: { artifact: { id: 'a', mediaType: 'image/png' } } };
