import type { noticeStrings } from '../en/notice.js';

export const notice: typeof noticeStrings = {
  dismiss: '关闭',
  tryAgain: '重试',
  reconnecting: '连接已断开，正在重连…',
  offline: '当前处于离线状态。你可以继续输入，连接恢复后再发送。',
  problemUnreachable: '无法连接到代理服务器，请检查地址和网络。',
  problemCors: '服务器有响应，但不允许来自本页面的跨域请求（CORS）。',
  problemUnauthorized: '服务器未通过身份验证（401），请重新登录或检查凭据。',
  problemForbidden: '服务器拒绝了该操作（403）。',
  problemNotFound: '服务器上不存在该地址（404），请检查配置的地址。',
  problemHtml: '服务器返回了 HTML 页面而不是数据，可能是地址有误或被登录页拦截。',
  problemHttp: '服务器返回了错误。',
  problemMalformed: '服务器返回的内容无法解析。',
  problemTooLarge: '服务器单次发送的数据超出了上限。',
  problemStalled: '助手已无响应。',
  problemExpired: '该请求已过期。',
  problemSessionGone: '该对话已不存在，已为你新建对话。',
  problemConfiguration: '对话组件配置有误。',
  problemStorage: '浏览器无法保存该对话，刷新后可能丢失。',
  problemTurnLimit: '已达到轮次上限，发送消息即可继续。',
  problemBudgetLimit: '已达到预算上限，助手已停止。',
};
