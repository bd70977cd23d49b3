package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Rest;
import io.crossdock.bench.rig.Rig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The example's two jobs: a new supplier creates products from a list of EANs. */
final class CatalogJobs implements Workload {
    private static final int FEW = 100;
    private static final double BOUND_SECONDS = 1;

    @Override
    public String name() {
        return "jobs";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int many = effort.scaled(10_000);
        Rest distributor = rig.hub().rest();
        defineTable(distributor, "");
        distributor.sendCsv(
                "POST",
                "/item-tables/PRODUCTS/items",
                IntStream.range(0, Math.max(FEW, 10 * many))
                        .mapToObj(number -> ean(number) + ",Product " + number + ",Category " + number % 40 + ",9.90\n")
                        .collect(Collectors.joining("", "EAN_13,DESCRIPTION,CATEGORY,PURCHASE_PRICE\n", "")));
        distributor.sendJson("PUT", "/variables/api_key", Map.of("value", distributor.key()));
        distributor.sendZip("/jobs", zipped(rig, "export"));
        Race race = new Race(effort);
        Finding growth = race.growth("ten times the EANs", side(rig, 10 * many), side(rig, many));
        return List.of(race.within(FEW + " EANs", side(rig, FEW), BOUND_SECONDS), growth);
    }

    private static Side side(Rig rig, int count) {
        String eans = IntStream.range(0, count).mapToObj(CatalogJobs::ean).collect(Collectors.joining("\n"));
        return new Side(Integer.toString(count), count, "EANs", () -> create(rig, eans, count));
    }

    private static Sample create(Rig rig, String eans, int count) throws Exception {
        Rest distributor = rig.hub().rest();
        String account = rig.freshName();
        String key = distributor
                .sendJson("POST", "/accounts", Map.of("key", account))
                .path("apiKey")
                .asText();
        defineTable(distributor, account + ": {}");
        distributor.sendZip("/jobs?shareWith=" + account, zipped(rig, "shared"));
        try (Rest supplier = distributor.as(key)) {
            return rig.hub().time(() -> {
                JsonNode execution = supplier.sendJson(
                        "POST",
                        "/jobs/main:create-products/executions?wait=true",
                        Map.of("input", Map.of("eans", eans)));
                Check.equal("the job's error", "", execution.path("error").asText(""));
                Check.equal(
                        "the products created",
                        count,
                        execution.at("/output/created").asInt());
            });
        }
    }

    private static void defineTable(Rest distributor, String sharedWith) throws IOException {
        distributor.apply("""
                itemTables:
                  PRODUCTS:
                    fields: {EAN_13: identifier, DESCRIPTION: text, CATEGORY: text, PURCHASE_PRICE: number}
                    partitions: [ACTIVES]
                    sharedWith: {%s}
                """.formatted(sharedWith));
    }

    private static byte[] zipped(Rig rig, String job) throws IOException {
        Path folder = rig.home().resolve("examples/catalog-jobs").resolve(job);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes);
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                zip.write(Files.readAllBytes(file));
            }
        }
        return bytes.toByteArray();
    }

    private static String ean(int number) {
        return Long.toString(2_000_000_000_000L + number);
    }
}
