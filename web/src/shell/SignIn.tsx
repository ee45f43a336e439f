import { useState } from "react";
import { $api, queryClient } from "../api/client";
import { Card, Checkbox, type Fields, Form, Input, Notice, Segmented, Submit } from "../ui";
import { Logo } from "./Logo";

const MODES = { signup: "I'm new here", login: "I have an account" };

const STEPS = [
  ["See the gap", "Your resume against a real posting, with a quote for every claim."],
  ["Close it", "A three-step roadmap, and a coding mentor that learns how you work."],
  ["Prove it", "A ten-question voice interview, and a signed badge when you pass."],
  ["Apply", "A resume with what you proved, and internships ranked against it."],
];

export function SignIn({ expired }: { expired: boolean }) {
  const [mode, setMode] = useState<"signup" | "login">(
    expired || localStorage.getItem("has-account") ? "login" : "signup",
  );
  const [revealed, setRevealed] = useState(false);
  const installation = $api.useQuery("get", "/api/public/installation").data;
  const closed = installation?.signup === "closed";
  const isNew = mode === "signup" && !closed;
  const enter = $api.useMutation("post", isNew ? "/api/signup" : "/api/login", {
    meta: { quiet: true },
    onSuccess: () => {
      localStorage.setItem("has-account", "yes");
      return queryClient.resetQueries();
    },
  });
  const chooseMode = (chosen: typeof mode) => {
    enter.reset();
    setMode(chosen);
  };
  const submit = (field: Fields) => {
    const body = {
      username: field("username"),
      password: field("password"),
      invitation: field("invitation"),
    };
    enter.mutate({ body });
  };
  return (
    <main className="mx-auto grid min-h-dvh max-w-5xl content-center gap-x-16 gap-y-8 px-4 py-10 md:grid-cols-[1fr_23rem]">
      <title>Sign in · Stepwell</title>
      <div className="space-y-5">
        <Logo />
        <h1 className="text-3xl font-semibold leading-tight tracking-tight sm:text-4xl">
          From “what do they want?” to “here is proof that I can”.
        </h1>
        <p className="text-lg text-muted">A career advisor and coding mentor that remembers you.</p>
      </div>
      <Card className="self-center md:row-span-2">
        <Form onSubmit={submit}>
          {installation?.institution && <p className="font-semibold">{installation.institution}</p>}
          {expired && <Notice>You were signed out. Sign in to carry on where you were.</Notice>}
          {!closed && (
            <Segmented label="Account" value={mode} options={MODES} onChange={chooseMode} />
          )}
          <Input
            label="Username"
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <Input
            label="Password"
            name="password"
            type={revealed ? "text" : "password"}
            autoCapitalize="none"
            spellCheck={false}
            autoComplete={isNew ? "new-password" : "current-password"}
            hint={isNew && "At least 8 characters."}
            required
          />
          <Checkbox
            label={<span className="text-sm">Show what I type</span>}
            checked={revealed}
            onChange={({ target }) => setRevealed(target.checked)}
          />
          {isNew && installation?.signup === "invited" && (
            <Input label="Invitation code" name="invitation" autoComplete="off" required />
          )}
          <Submit request={enter} className="w-full">
            {isNew ? "Create account" : "Sign in"}
          </Submit>
          {!isNew && (
            <p className="text-xs text-muted">
              Forgot your password? Whoever runs this Stepwell can reset it with{" "}
              <code>stepwell users reset-password</code>.
            </p>
          )}
        </Form>
      </Card>
      <ol className="space-y-3">
        {STEPS.map(([title, text], index) => (
          <li key={title} className="flex gap-3">
            <span className="mt-0.5 grid size-6 shrink-0 place-items-center rounded-md bg-accent-soft text-xs font-semibold text-accent">
              {index + 1}
            </span>
            <p className="text-muted">
              <strong className="font-semibold text-ink">{title}.</strong> {text}
            </p>
          </li>
        ))}
      </ol>
    </main>
  );
}
