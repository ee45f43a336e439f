import { $api } from "../../api/client";
import { Dialog, type Fields, Form, Input, Submit, TextArea, withScheme } from "../../ui";

export function ProjectDialog({ skill, onClose }: { skill: string; onClose: () => void }) {
  const finish = $api.useMutation("post", "/api/roadmap/projects", { onSuccess: onClose });
  const submit = (field: Fields) => {
    finish.mutate({
      body: {
        skill,
        title: field("title").trim(),
        description: field("description").trim(),
        url: withScheme(field("url")) || null,
      },
    });
  };
  return (
    <Dialog title={`Your ${skill} project`} onClose={onClose}>
      <Form onSubmit={submit}>
        <Input label="Name" name="title" required />
        <TextArea
          label="What did you build?"
          name="description"
          hint="In your own words. You can add it to your resume later."
          required
        />
        <Input label="Link (optional)" name="url" inputMode="url" placeholder="https://" />
        <Submit request={finish}>Save project</Submit>
      </Form>
    </Dialog>
  );
}
