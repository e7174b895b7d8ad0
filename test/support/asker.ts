export const LEAVE = Symbol("leave");

/** Answers an interview from a script, and keeps what was asked and told. */
export function scripted(...answers) {
  const log = [];
  const next = async (question, accepts) => {
    log.push(question);
    if (answers.length === 0) throw new Error(`no answer for: ${question}`);
    const answer = answers.shift();
    if (answer === LEAVE) return undefined;
    return accepts(answer) ? answer : next(question, accepts);
  };
  const among = (choices) => (answer) => {
    const stranger = [answer].flat().find((label) => !choices.some((choice) => choice.label === label));
    if (stranger !== undefined)
      throw new Error(`${stranger} is not among ${choices.map((choice) => choice.label)}`);
    return true;
  };
  return {
    log,
    unused: answers,
    text: (question, { fault } = {}) =>
      next(question, (answer) => {
        const complaint = fault?.(answer);
        if (complaint) log.push(complaint);
        return !complaint;
      }),
    one: (question, choices) => next(question, among(choices)),
    several: (question, choices) => next(question, among(choices)),
    tell: (message) => log.push(message),
  };
}
