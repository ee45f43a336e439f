export const briefingPath = (skill: string) => `/interviews?${new URLSearchParams({ skill })}`;
