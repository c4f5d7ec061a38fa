package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.audit.Audit;
import dev.ritz.io.output.LinkRows;
import dev.ritz.support.Job;
import dev.ritz.web.report.Report;
import dev.ritz.web.view.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "List the existing links that look most wrong, each with a confidence and a reason.")
final class AuditCommand implements Runnable {
    @Option(names = "--top", paramLabel = "K", description = "How many links to list (default: 100).")
    private int top = 100;

    @Option(
            names = "--wrong",
            paramLabel = "SHARE",
            description =
                    "The share of the links that are taken to be wrong (default: 0.05, or less if few look wrong).")
    private @Nullable Double wrong;

    @Mixin
    private SourceOptions source;

    @Mixin
    private MoreFiles more;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOption report;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        report.check(output);
        Audit.requireTop(top);
        if (wrong != null) {
            Audit.requireShare(wrong);
        }
        Job job = run.job();
        LinkModel model = source.open(more, List.of(), job).model();
        Audit audit = wrong == null ? model.audit() : model.audit().withWrong(wrong);
        job.progress().note(audit.meaning());
        output.write(new LinkRows(model.network()).suggestions(audit.suspects(top)));
        report.write(title -> Report.of(title, model, Listing.of(model.network(), audit, top)));
    }
}
