package dev.referent.examples.boot;

import dev.referent.Resolver;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Rewrites each of its arguments. The resolver is one bean, which Spring shares and closes. */
@SpringBootApplication
public class Rewriter {
  public static void main(String[] arguments) {
    SpringApplication.run(Rewriter.class, arguments);
  }

  @Bean
  Resolver resolver() {
    return Resolver.builder().engine("neural").build();
  }

  @Bean
  CommandLineRunner rewriteArguments(Resolver resolver) {
    return texts -> {
      for (String text : texts) {
        System.out.println(resolver.rewrite(text).text());
      }
    };
  }
}
